/** Both versions, as pupils have sent them. They must always open. */
export const storedReceipts = {
  replies:
    'CWORK1-C74QZB0DvxDwDzQDGgIXDW60D8kPFyICI94QIxUDIB4M7gEdBQAOf24MChEQFwAHAQUECWQBAAf84fefa3-ENDCW',
  program:
    'CWORK1-CIIBWgAZgQFYMgAFrgEiBQAOBe4BHQUADgEFeJwFwUEKgEAIQNH9nOJvAmUk6AAdpqVMiaTdv' +
    '/fCWEZx8lwpHm145Neie+XtLaojX48WKSaLyaFshI4fDR0QTwe1e421da-ENDCW',
  posed:
    'CWORK2-A6AQWiQCcLAPS+QBEQoNV2QEDiEcaxcUbhkHBh5rYoMBjgECJSIEjwGOAQIdFgZvTCQPEGtmBxUEBFNOGgw' +
    'NEx5rYmcRBQAGAQAHjgECHRYGcRkIAQADAAYBAAEFeJwrKMrMK9Ew1AQADhUCsA6461d471-ENDCW',
};
