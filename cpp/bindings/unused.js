// Parts of Embind that this project never uses, left out to keep the scripts small.
addToLibrary({
  // A type is named only in errors that a working build never raises. Naming it would link all of printf.
  $getTypeName__deps: [],
  $getTypeName: (type) => String(type),
  // No wide string crosses.
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => {},
});
