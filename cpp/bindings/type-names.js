// Embind names a type only in errors that a working build never raises. Its own way links all of printf.
addToLibrary({ $getTypeName__deps: [], $getTypeName: (type) => String(type) });
