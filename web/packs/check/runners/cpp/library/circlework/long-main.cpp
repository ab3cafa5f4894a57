// Linked only if the program's `main` has neither no parameters nor two.
extern "C" {

extern char** environ;
int mainWithEnvironment(int count, char** arguments, char** environment) asm("main");

int __main_argc_argv(int count, char** arguments) {
  return mainWithEnvironment(count, arguments, environ);
}
}
