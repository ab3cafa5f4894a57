/** SCORM 1.2. Each call but the getter answers 'true' or 'false'. */
export interface Api {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

/** By its name after "cmi.". */
export function readValue(api: Api, name: string): string {
  return String(api.LMSGetValue(`cmi.${name}`) ?? '');
}

function apiAbove(start: Window): Api | undefined {
  try {
    const { API } = start as Window & { API?: Api };
    if (API) return API;
  } catch {
    // That window is on another origin. One above it may not be.
  }
  return start.parent === start ? undefined : apiAbove(start.parent);
}

export function findApi(): Api | undefined {
  const opener: Window | null = window.opener ?? top?.opener;
  return apiAbove(window) ?? (opener ? apiAbove(opener) : undefined);
}
