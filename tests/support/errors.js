export function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('The call did not throw.');
}
