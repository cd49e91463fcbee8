// What the server sends. The page keeps no game of its own: it draws the latest State, and sends what is tapped.

/** `code` is "10H" or "JK", and `name` is "ten of hearts". */
type Card = { code: string; name: string };
type HeldCard = Card & { playable: boolean; fresh: boolean };

/** See `Play`, in messages.py. */
type Move = { verb: string; cards: string[]; phrases: string[]; target: number | null; typed: string; mau: boolean };
/** A button, and the move that it makes. */
type Action = { label: string; move: Omit<Move, "typed" | "mau"> };
type Question = { title: string; answers: Action[] };
/** A button, and its text: a command, or a rule to start from. */
type Line = { label: string; line: string };

type Entry = {
  /** Its place in the hand's log. */
  at: number;
  kind: "play" | "draw" | "move" | "look" | "penalty" | "dealt" | "remark" | "win" | "end";
  text: string;
  seat: number | null;
  /** How many cards went from the stock to that seat. */
  cards: number;
};

type Seat = {
  seat: number;
  name: string;
  face: string;
  count: number;
  wins: number;
  tag: "winner" | "away" | "dealer" | "";
  on_turn: boolean;
  /** Empty unless the hands lie face up. */
  cards: Card[];
};

/** What only this seat is sent. */
type Own = {
  seat: number;
  /** Null while they are down. */
  cards: HeldCard[] | null;
  count: number;
  /** False where a look would be an offence. It can still be made, but the page doesn't suggest it. */
  may_pick_up: boolean;
  may_put_down: boolean;
  /** The phone has just taken the seat, and has yet to pick the cards up. */
  is_new: boolean;
  giving: boolean;
  may_group: boolean;
  on_turn: boolean;
  advice: string;
  buttons: Action[];
  mau: string;
  question: Question | null;
};

type Table = {
  number: number;
  /** How many events there have been, and how many of them were plays, draws or passes. */
  seen: number;
  turns: number;
  secret: boolean;
  over: boolean;
  facts: string[];
  clock: number | null;
  clock_is_held: boolean;
  banner: string;
  seats: Seat[];
  pile: Card[];
  stock: number;
  /** Only an open game shows these: the suit that was named, and 1 or -1. */
  suit: string;
  direction: number;
  heard: string[];
  log: Entry[];
  verdict: Entry[];
};

type Block =
  | { kind: "heading" | "text" | "item" | "remark"; text: string }
  | { kind: "table"; rows: string[][] }
  | { kind: "pictured"; text: string; cards: { code: string; caption: string }[] };

/** A rule in the builder. A piece of its prose that has an `option` is a part, which can be tapped. */
type Draft = {
  prose: { text: string; option: number | null; blank: boolean }[][];
  complaint: string;
  question: string;
};

/** `group` is "" for a plain button, "part" for one in a draft's prose, or the row of the pack that it is in. */
type SheetOption = {
  option: number;
  label: string;
  look: "primary" | "minor" | "";
  is_way_out: boolean;
  group: string;
  votes: string[];
  chosen: boolean;
};

type Sheet = {
  id: number;
  title: string;
  draft: Draft | null;
  blocks: Block[];
  options: SheetOption[];
  field: { text: string; hint: string; submit: string; many_lines: boolean } | null;
  /** What the referee makes of the field's text, and whole texts to put in its place. */
  feedback: {
    tone: "good" | "bad" | "plain";
    blocks: Block[];
    offers: Line[];
    marked: { text: string; mark: boolean }[];
  } | null;
  busy: boolean;
  celebrate: boolean;
  private: boolean;
  /** False for a question that this phone only watches. */
  may_answer: boolean;
  note: string;
};

type State = {
  is: "state";
  title: string;
  you: string | null;
  company: { name: string; where: string; free: boolean }[];
  /** Why nobody can sit down under a new name, if so. */
  no_room: string;
  begun: boolean;
  notice: string;
  /** News for this phone alone, shown when it changes. */
  told: string;
  commands: Line[];
  table: Table | null;
  own: Own | null;
  sheet: Sheet | null;
  /** When a hand is over: the vote to leave the table. */
  onward: Sheet | null;
};

/** Every message that the page sends gets one of these, after any State that it led to. */
type Reply = { is: "reply"; refusal?: string; question?: Question; token?: string };
