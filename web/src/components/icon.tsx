import type { VNode } from "preact";

const PATHS = {
  play: "M9 7a3 3 0 1 1-6 0 3 3 0 0 1 6 0M9 17a3 3 0 1 1-6 0 3 3 0 0 1 6 0M8.5 8.7 21 18M8.5 15.3 21 6",
  draw: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  practise: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  write: "M6 3h9l4 4v14H6zM9 11h7M9 15h7",
  grade: "M4 6l2 2 3-4M4 16l2 2 3-4M13 7h7M13 17h7",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  restart: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  erase: "M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M9 20h11",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 13l4 4L19 7",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10",
  back: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
