// Keeps work on the device. Each entry is `{"format": 1, "data": …}`, and every later release must read it.

import { useEffect, useRef, useState } from "preact/hooks";

const FORMAT = 1;

export interface Stored<T> {
  value: T;
  /** Replaces some fields. A function is given the latest value. */
  update: (change: Partial<T> | ((value: T) => Partial<T>)) => void;
  /** Whether the last change will still be there after a reload. */
  isKept: boolean;
}

/** Throws if the browser allows no storage, or if the entry is not one that this release can read. */
function read(key: string): object {
  const entry = JSON.parse(localStorage.getItem(key) ?? "null") as { format: unknown; data: object } | null;
  if (entry && entry.format !== FORMAT) throw new Error("another format");
  return entry?.data ?? {};
}

/** What another screen has stored, or null if that cannot be read. */
export function readStored<T extends object>(name: string): Partial<T> | null {
  try {
    return read(`hackenbush.${name}`);
  } catch {
    return null;
  }
}

/** A value that survives a reload and follows other tabs. A field that was never stored has its value in `initial`. */
export function useStored<T extends object>(name: string, initial: T): Stored<T> {
  const key = `hackenbush.${name}`;
  const load = (fallback: T): Omit<Stored<T>, "update"> => {
    try {
      return { value: { ...initial, ...read(key) }, isKept: true };
    } catch {
      return { value: fallback, isKept: false };
    }
  };
  const [state, setState] = useState(() => load(initial));
  const latest = useRef(state);
  useEffect(() => {
    const follow = (event: StorageEvent): void => {
      if (event.key === key && latest.current.isKept) setState((latest.current = load(latest.current.value)));
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const update: Stored<T>["update"] = (change) => {
    const before = latest.current.value;
    const value = { ...before, ...(typeof change === "function" ? change(before) : change) };
    let isKept = true;
    try {
      // Reading first keeps an entry from a later release from being overwritten.
      read(key);
      localStorage.setItem(key, JSON.stringify({ format: FORMAT, data: value }));
    } catch {
      isKept = false;
    }
    setState((latest.current = { value, isKept }));
  };
  return { ...state, update };
}

/** Makes the browser ask before the page is closed or reloaded. */
export function useLeaveWarning(hasUnsavedWork: boolean): void {
  useEffect(() => {
    if (!hasUnsavedWork) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [hasUnsavedWork]);
}
