/** Plays a scene through the package's public calls, and returns its hash. It stands alone, to be sent to a browser. */
export function playScene({ Level, Pad, World }, scene) {
  const level = new Level({ ...scene.map, shapes: scene.shapes, links: scene.links, pixel_size: scene.pixel_size });
  const world = new World({ level, seed: scene.seed, terrains: scene.terrains, search_budget: scene.search_budget });
  const GOAL = /^(goto|patrol|wander|chase|escort|keep_distance|circle|flee|drift|dodge|mix|trail|flock|custom)$/;
  const part = (actor, wanted) => Object.fromEntries(Object.entries(actor).filter(([key]) => wanted(key)));
  const actors = scene.actors.map((actor) =>
    world.add(part(actor, (key) => !GOAL.test(key) && !/keys|pushes|dashes|speed_scales/.test(key))),
  );

  const withActors = (value, key) => {
    if (Array.isArray(value)) {
      return value.map((each) => withActors(each, key));
    }
    if (typeof value === "object") {
      return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, withActors(each, name)]));
    }
    return /^(chase|escort|flee|drift|dodge|trail|target|bullets)$/.test(key) ? actors[value] : value;
  };
  scene.actors.forEach((actor, i) => actors[i].set(withActors(part(actor, (key) => GOAL.test(key)))));

  const pads = actors.map(() => new Pad());
  for (let tick = 0; tick < scene.ticks; tick++) {
    const due = (list = []) => list.filter((entry) => (entry.tick ?? entry[0]) === tick);
    for (const { cell, shape, wall, link, takes } of due(scene.changes)) {
      if (cell) {
        level.setTile(cell, { wall });
      } else if (link !== undefined) {
        level.setLinkTakes(link, takes);
      } else {
        level.setShapeWall(shape, wall);
      }
    }
    scene.actors.forEach(({ keys, speed_scales, pushes, dashes }, i) => {
      if (keys) {
        actors[i].drive(pads[i].read(keys.findLast(([from]) => from <= tick)?.[1] ?? ""));
      }
      due(speed_scales).forEach(([, scale]) => (actors[i].speedScale = scale));
      due(pushes).forEach(([, x, y]) => actors[i].push([x, y]));
      due(dashes).forEach(([, x, y, seconds]) => actors[i].dash([x, y], seconds));
    });
    for (const { actors: indices, goto, formation, spacing } of due(scene.group_orders)) {
      const members = indices.map((i) => actors[i]);
      world.orderGroup(members, { goto, formation, spacing });
    }
    world.step();
  }
  return world.hash();
}
