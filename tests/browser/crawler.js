// Runs in the page, for test_double_taps.py. It finds the controls, and the test taps them with a real mouse.
// Whatever would change the table is answered here and never reaches it, so it stays as it is while all are tried.
window.startCrawler = (changing, acknowledged) => {
  const CONTROLS = "button:enabled, summary, [role=button]";
  // Of a long list of controls of one kind, the first stands for the rest. For some kinds the last is tried too.
  const ALIKE = [
    ...[".target", ".about", ".star", ".ask-why", ".dice-pad *", ".door", "svg *", ".line", ".gist", ".finds *"],
    ...[".shelf .fold", ".shelf [aria-label^=Pick]", ".tool-grid *", ".asking *", ".figures *", ".outstanding button:has(b)"],
    ...[".link button:not([aria-expanded])", ".brushes *", ".filters *", ".place *", ".spell-shelf .fold"],
    ...["[aria-label=Palette] .buttons *", ".deeds fieldset *", "[aria-label^='Ready which'] .offer:not(.everyday > *)"],
  ];
  const ALIKE_BUT_THE_LAST = [".entry *", ".stat-block *", ".found .offer", ".spell-shelf .offer", ".steps *"];
  const THE_SAME_EVERYWHERE = ["Close", "Cancel", "Back", "Read its text", "Forgo a save"];
  // The editor's hundreds of buttons that add and fold fields, though not its submit button. Notices are cleared away.
  const PASSED_OVER = ".editor form button[type=button], .notice [aria-label=Dismiss]";
  // These take others out of sight, so they wait until those have been tried.
  const TRIED_LAST = [
    ".strikes *, .at-hand *, .stat-block *",
    ...["[aria-expanded=true], [aria-label^=Drop], .audit .inline *", ".filters *"],
    ...[".segments:not(.filters) *, .tabs *, .steps *, .builder footer *", "[aria-label=Close]"],
  ];
  const WAYS_HOME = ["Back to live", "Back to the GM's view"];
  const DEEPEST = 7;
  const unanswered = new Set();
  const seen = { sent: [], taps: 0 };
  const later = setTimeout.bind(window);
  let [tried, waiting, current] = [new Set(), [], null];

  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    const { ref, id, ...request } = JSON.parse(text);
    const changes = changing.includes(request.type) && !request.check;
    if (changes) seen.sent.push(request);
    // Links cannot be shown unless they are really made.
    if (changes && request.type !== "invite") {
      const overridable = request.command?.do === "redo" && !request.command.override; // to reach Allow anyway
      const endless = current?.at(-1).name === "Play this turn"; // it goes on until the table has changed
      const accepted = acknowledged.includes(request.type) && !overridable && !endless;
      const code = request.type === "restore" ? "duplicate" : "invalid"; // to reach Restore it as a copy
      const answer = accepted ? { type: "ack" } : { type: "refused", code, message: "Not now.", overridable };
      return queueMicrotask(() => this.onmessage({ data: JSON.stringify({ ...answer, ref }) }));
    }
    if (ref) unanswered.add(ref);
    this.onAnswer ??= ({ data }) => unanswered.delete(JSON.parse(data).ref);
    this.addEventListener("message", this.onAnswer);
    send.call(this, text);
    if (request.type === "watch") this.send(JSON.stringify({ type: "ping", ref: "after-the-offers" }));
  };
  window.confirm = () => true;
  addEventListener("click", (event) => event.isTrusted && event.target.closest(CONTROLS) && seen.taps++, true);
  // The guard stays until the next control is tried, however slow the machine is. The page's short pauses are cut out.
  window.setTimeout = (run, ms) => (ms === 500 ? 0 : later(run, ms <= 100 ? 0 : ms));
  window.requestAnimationFrame = (run) => later(run);
  window.cancelAnimationFrame = (timer) => clearTimeout(timer);

  const scope = () => document.querySelector(".drawer") ?? document.querySelector(".step") ?? document.body;
  const place = () => scope().ariaLabel ?? document.querySelector(".to-live, .viewing")?.classList[0] ?? "";
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim().replace(/\s+/g, " ");
  const squares = () => (scope().matches(".step") ? document.querySelectorAll(".drawing [role=button]") : []);
  const controls = () => [...scope().querySelectorAll(CONTROLS), ...squares()].filter((each) => each.checkVisibility());
  // Two controls of one name are told apart by what they stand in.
  const partOf = (control) =>
    control.closest(".member") && document.querySelector(".campaign [aria-pressed=true]").textContent ||
    control.closest(".hand-card, .rung, .matter, .notice, .table-row, .scene")?.classList[0] || "";
  const stepTo = (control) => ({ place: place(), part: partOf(control), name: nameOf(control) });
  const keyOf = ({ place, part, name }) => (THE_SAME_EVERYWHERE.includes(name) ? name : `${place} ${part}: ${name}`);
  const find = (step) => (step.place === place() ? controls().find((each) => keyOf(stepTo(each)) === keyOf(step)) : undefined);
  const lateness = (control) => TRIED_LAST.findIndex((each) => control.matches(each));

  async function settle() {
    const deadline = Date.now() + 20_000;
    for (let calm = 0; calm < 4; calm = unanswered.size || scope().textContent.includes("Opening…") ? 0 : calm + 1) {
      if (Date.now() > deadline) throw new Error(`The page did not settle in ${place()}`);
      await new Promise((resume) => later(resume));
    }
    for (const each of document.querySelectorAll(".tap-guard")) each.remove();
    for (const each of document.getAnimations()) each.cancel(); // a new question takes no tap until it has faded in
  }

  function fillIn(form) {
    for (const field of form?.querySelectorAll("input, textarea") ?? []) {
      const needed = field.required || field.matches("[data-first]") || /^(text|amount|value|link)$/.test(field.name);
      if (field.value || !(needed || /^(Name|HP|AC|DC)$/.test(field.labels[0]?.textContent.trim()))) continue;
      field.value = { link: "#seat=1&host=1" }[field.name] ?? (field.ariaLabel === "What happens" ? "next" : "1");
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const tick = form?.querySelector("[name=targets]");
    if (tick) tick.checked = true;
    const slot = form?.querySelector(".slot select");
    if (slot) slot.value = "";
  }

  async function click(control) {
    fillIn(control.form);
    await settle();
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    await settle();
  }

  async function goHome() {
    document.activeElement.blur();
    for (const way of controls().filter((each) => WAYS_HOME.includes(nameOf(each)))) way.click();
    for (let tries = 0; tries < 3 && (!tries || scope() !== document.body); tries++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
      await settle();
    }
    const ways = ".back, .to-live, .viewing button, [data-pane=spells] .tabs button";
    for (const way of document.querySelectorAll(ways)) way.click();
    await settle();
  }

  /** The last control of the path, by way of as few of the others as will bring it back. */
  async function reach(path) {
    for (const _ of ["from here", "from home"]) {
      for (let passed = -1; ; ) {
        const nearest = path.findLastIndex((step, index) => index > passed && find(step));
        if (nearest < 0) break;
        if (nearest === path.length - 1) return find(path[nearest]);
        await click(find(path[nearest]));
        passed = nearest;
      }
      await goHome();
    }
  }

  /** Notes the controls that have come into sight, which are then the next to be tried. */
  function lookAround(path) {
    const all = controls().filter((each) => !each.matches(PASSED_OVER));
    const standsForItsKind = (control) => {
      const kind = [...ALIKE, ...ALIKE_BUT_THE_LAST].find((each) => control.matches(each));
      const alike = kind ? all.filter((each) => each.matches(kind)) : [control];
      return control === alike[0] || (control === alike.at(-1) && !ALIKE.includes(kind));
    };
    const few = all.filter(standsForItsKind).sort((a, b) => lateness(a) - lateness(b));
    const fresh = few.map(stepTo).filter((step) => !tried.has(keyOf(step)) && tried.add(keyOf(step)));
    if (path.length < DEEPEST) waiting.unshift(...fresh.map((step) => [...path, step]));
  }

  /** Where to tap the next control that can be tapped, and the way to it. */
  async function aim(missed) {
    while ((current = waiting.shift())) {
      for (const notice of document.querySelectorAll(".notice:not(:has(form)) [aria-label=Dismiss]")) notice.click();
      const control = await reach(current);
      fillIn(control?.form);
      if (control?.form) await settle();
      control?.scrollIntoView({ block: "center" });
      const { x = 0, y = 0, width = 0, height = 0 } = control?.getBoundingClientRect() ?? {};
      const point = [x + width / 2, y + height / 2];
      const path = current.map(({ name }) => name);
      Object.assign(seen, { sent: [], taps: 0 });
      if (control?.contains(document.elementFromPoint(...point))) {
        return { point, path, repeats: Boolean(control.closest("[data-repeats]")) };
      }
      missed.push([...path, control ? "covered" : "gone"]);
    }
    return null;
  }

  window.crawler = {
    async begin(done) {
      document.documentElement.style.opacity = 0; // nothing is painted, and taps land as ever
      await settle();
      tried = new Set(done);
      lookAround([]);
      return aim([]);
    },
    /** What came of the tap, and the next to make. */
    async next() {
      await settle();
      const outcome = { ...structuredClone(seen), text: scope().innerText, missed: [] };
      lookAround(current);
      return { ...outcome, next: await aim(outcome.missed) };
    },
    tried: () => [...tried],
  };
};
