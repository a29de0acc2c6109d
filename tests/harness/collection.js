// A seeded collection of made-up abstracts whose true hierarchy is known.

/** Topic > subtopic > terms. A document names its topic, its subtopic and some of those terms. */
const TOPICS = {
  medicine: {
    vaccine: ["polio", "measles", "booster dose", "antibody", "immunity", "adjuvant"],
    diabetes: ["insulin", "glucose", "pancreas", "obesity", "metformin", "retinopathy"],
    surgery: ["anaesthesia", "incision", "transplant", "suture", "scalpel", "catheter"],
  },
  astronomy: {
    planet: ["orbit", "crater", "asteroid", "moon", "ring system", "comet"],
    galaxy: ["black hole", "quasar", "dark matter", "nebula", "redshift", "supernova"],
    telescope: ["mirror", "lens", "aperture", "observatory", "spectrograph", "detector"],
  },
  agriculture: {
    wheat: ["harvest", "grain", "fungus", "flour", "seedling", "herbicide"],
    cattle: ["pasture", "milk", "herd", "fodder", "calf", "mastitis"],
    irrigation: ["canal", "drought", "aquifer", "sprinkler", "salinity", "reservoir"],
  },
  energy: {
    battery: ["lithium", "cathode", "electrolyte", "anode", "cobalt", "graphite"],
    turbine: ["blade", "rotor", "gearbox", "wind farm", "nacelle", "generator"],
    reactor: ["uranium", "coolant", "neutron", "fuel rod", "fission", "plutonium"],
  },
  music: {
    orchestra: ["violin", "conductor", "symphony", "cello", "oboe", "concerto"],
    jazz: ["saxophone", "improvisation", "trumpet", "bebop", "swing", "quartet"],
    opera: ["soprano", "libretto", "aria", "tenor", "chorus", "overture"],
  },
};

/** The subtopic whose share grows over the years. The others' dates are spread evenly. */
export const GROWING = "battery";
/** Its name in either number. */
export const GROWING_NAME = /batter(y|ies)/i;

/** Words that all the subtopics of a topic use. */
const SETTINGS = {
  medicine: ["hospital", "clinic", "nurse", "therapy", "diagnosis", "physician"],
  astronomy: ["sky", "star", "universe", "astronomer", "gravity", "cosmos"],
  agriculture: ["farmer", "soil", "crop", "village", "fertiliser", "acre"],
  energy: ["electricity", "grid", "voltage", "utility", "megawatt", "engineer"],
  music: ["concert", "melody", "audience", "composer", "rhythm", "rehearsal"],
};

const TITLES = ["The A and the S", "Notes on the S and its A", "How the A shapes the S", "S and A"];
const OPENINGS = [
  "In T, the S is often judged by the A and the W.",
  "Much of T now turns on the S, and above all on the A near the W.",
  "We ask what the A of the S means for the W in T.",
];
const SENTENCES = [
  "The A was compared with the B for each S.",
  "Where the W was present, the A mattered more than the B.",
  "We describe how the A affects the B and the W.",
  "Neither the A nor the W could explain the B.",
  "Every S with a known A was examined again for the W.",
  "The W depends on the A, but only when the B is ignored.",
  "It is still unclear whether the B follows from the A or from the W.",
  "Without the A, the S seldom reached the W.",
];
const GROUPS = ["North", "South", "West"];
const YEARS = { first: 2015, count: 10 };

/** A repeatable stream of numbers from 0 up to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

/**
 * Records with `id`, `title`, `text`, `date`, `url`, `group`, `topic` and `subtopic`. The subtopics
 * take turns, and each topic is commonest in one group. With `plain`, the only nouns are those of
 * TOPICS, so that no link comes about by chance.
 */
export function collection({ size = 300, seed = 1, plain = false } = {}) {
  const random = seeded(seed);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const subjects = Object.entries(TOPICS).flatMap(([topic, subtopics], rank) =>
    Object.entries(subtopics).map(([subtopic, terms]) => ({ topic, subtopic, terms, rank })),
  );

  return Array.from({ length: size }, (_, index) => {
    const { topic, subtopic, terms, rank } = subjects[index % subjects.length];
    const start = below(terms.length);
    const own = [0, 1, 2 + below(4)].map((step) => terms[(start + step) % terms.length]);
    const write = (templates) => {
      const first = below(own.length);
      const [A, B] = [own[first], own[(first + 1) % own.length]];
      const slots = { T: topic, S: subtopic, W: plain ? "other" : pick(SETTINGS[topic]), A, B };
      const sentence = pick(templates).replaceAll(/\b[TSWAB]\b/g, (slot) => slots[slot]);
      return sentence[0].toUpperCase() + sentence.slice(1);
    };
    const sentences = () => Array.from({ length: 2 + below(3) }, () => write(SENTENCES)).join(" ");
    const age = subtopic === GROWING ? random() ** 0.25 : random();
    const twoDigits = (limit) => String(1 + below(limit)).padStart(2, "0");
    const id = `doc-${seed}-${index + 1}`;
    return {
      id,
      title: write(TITLES),
      text: `${write(OPENINGS)} ${sentences()}\n\n${sentences()}`,
      date: `${YEARS.first + Math.floor(age * YEARS.count)}-${twoDigits(12)}-${twoDigits(28)}`,
      url: `https://example.org/${id}`,
      group: random() < 0.6 ? GROUPS[rank % GROUPS.length] : pick(GROUPS),
      topic,
      subtopic,
    };
  });
}

export function toJsonl(records) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

export function toCsv(records) {
  const row = (cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(",");
  return [Object.keys(records[0]), ...records.map(Object.values)].map(row).join("\r\n");
}
