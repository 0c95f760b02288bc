// Pseudo-random positions for the benchmark and the tests. They are the same on every run.

function randomBelow(): (bound: number) => number {
  let state = 1;
  return (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
}

/** A grid of joints that stands on the ground. `colours` holds the letters that its edges may have. */
export function wall(columns: number, rows: number, colours: string): string {
  const [below, strokes] = [randomBelow(), [] as string[]];
  for (let joint = 1; joint <= columns * rows; joint++) {
    const neighbours = [joint > columns ? `@${joint - columns}` : "ground"];
    if ((joint - 1) % columns > 0) neighbours.push(`@${joint - 1}`);
    for (const from of neighbours) strokes.push(`${from} ${colours.charAt(below(colours.length))} @${joint}`);
  }
  return strokes.join("; ");
}

/** Each edge grows from one of the `reach` joints before it, so a small reach makes a tall tree. */
export function tree(edges: number, colours: string, reach = edges): string {
  const below = randomBelow();
  const stroke = (_: unknown, joint: number): string => {
    const from = joint === 0 ? "ground" : `@${joint - below(Math.min(joint, reach))}`;
    return `${from} ${colours.charAt(below(colours.length))} @${joint + 1}`;
  };
  return Array.from({ length: edges }, stroke).join("; ");
}
