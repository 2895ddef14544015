"use strict";
const byId = id => document.getElementById(id);
const names = Array.from(byId("shapes").options, option => option.value);
const gains = byId("stepper").dataset.gains;
const slider = byId("slider");
const CELL_PIXELS = 80;
const MOST_POINTS = 2000;
let match;

const signed = lead => (lead > 0 ? "+" : "") + lead;
const outcome = gain => ["loss", "draw", "win"][gain + 1];

// Rounds are counted from 1 here, whatever number the log starts at. Seat 0 is the player's.
function load() {
  const option = byId("match").selectedOptions[0];
  const data = { ...option.parentNode.dataset, ...option.dataset };
  const bytes = atob(data.shapes);
  const shape = (round, seat) => bytes.charCodeAt(2 * (round - 1) + seat);
  const rounds = bytes.length / 2;
  const leads = [0], wins = [0];
  for (let round = 1; round <= rounds; round++) {
    const gain = gains[shape(round, 0) * names.length + shape(round, 1)] - 1;
    leads.push(leads[round - 1] + gain);
    wins.push(wins[round - 1] + (gain > 0 ? 1 : 0));
  }
  match = {
    rounds, leads, wins,
    sides: [data.player, data.opponent],
    number: round => Number(data.first) + round - 1,
    shape: (round, seat) => names[shape(round, seat)],
    outcome: (round, seat) => outcome((leads[round] - leads[round - 1]) * (seat === 0 ? 1 : -1)),
  };
  slider.max = rounds;
  drawCurve();
  show(1);
}

function drawCurve() {
  const highest = match.leads.reduce((one, other) => Math.max(one, other));
  const lowest = match.leads.reduce((one, other) => Math.min(one, other));
  const height = lead => highest === lowest ? 50 : 100 * (highest - lead) / (highest - lowest);
  const stride = Math.ceil(match.rounds / MOST_POINTS);
  const points = match.leads.flatMap((lead, round) =>
    round % stride === 0 || round === match.rounds ? [1000 * round / match.rounds, height(lead)] : []);
  byId("curve").setAttribute("points", points.join(" "));
  ["y1", "y2"].forEach(end => byId("level").setAttribute(end, height(0)));
  byId("caption").textContent = `The lead of ${match.sides[0]}, in rounds won less rounds lost`;
  byId("highest").textContent = signed(highest);
  byId("lowest").textContent = signed(lowest);
}

function show(wanted) {
  const round = Math.max(1, Math.min(match.rounds, wanted));
  const lead = match.leads[round], won = match.wins[round], lost = won - lead;
  slider.value = round;
  byId("back").disabled = round === 1;
  byId("next").disabled = round === match.rounds;
  ["x1", "x2"].forEach(end => byId("cursor").setAttribute(end, 1000 * round / match.rounds));
  ["player", "opponent"].map(byId).forEach((hand, seat) => {
    hand.className = "hand " + match.outcome(round, seat);
    hand.firstChild.textContent =
      match.sides[seat] + { win: " wins with", draw: " draws with", loss: " loses with" }[match.outcome(round, seat)];
    hand.lastChild.textContent = match.shape(round, seat);
  });
  byId("number").textContent = `Round ${match.number(round)} of ${match.number(match.rounds)}`;
  byId("tally").textContent = `${won} won, ${round - won - lost} drawn, ${lost} lost\nLead ${signed(lead)}`;
  showNearby(round);
}

function showNearby(now) {
  const count = Math.min(Math.max(3, Math.floor(byId("plot").clientWidth / CELL_PIXELS)), match.rounds);
  const first = Math.max(1, Math.min(now - Math.floor(count / 2), match.rounds - count + 1));
  const body = byId("nearby").tBodies[0];
  const addRow = (heading, text, kind) => {
    const row = body.insertRow();
    row.appendChild(document.createElement("th")).textContent = heading;
    for (let round = first; round < first + count; round++) {
      Object.assign(row.insertCell(), { textContent: text(round), className: kind(round), onclick: () => show(round) });
    }
  };
  body.replaceChildren();
  addRow("Round", match.number, round => round === now ? "now" : "");
  match.sides.forEach((name, seat) =>
    addRow(name, round => match.shape(round, seat), round => match.outcome(round, seat)));
}

const step = by => show(slider.valueAsNumber + by);
byId("match").onchange = load;
document.querySelectorAll("a[data-match]").forEach(link => link.onclick = () => {
  byId("match").value = link.dataset.match;
  load();
});
byId("back").onclick = () => step(-1);
byId("next").onclick = () => step(1);
slider.oninput = () => step(0);
byId("plot").onclick = event => {
  const box = byId("plot").getBoundingClientRect();
  show(Math.round(match.rounds * (event.clientX - box.left) / box.width));
};
document.onkeydown = event => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.altKey && !event.metaKey && !event.ctrlKey) {
    // Or the slider would move twice, and the list would change the match.
    event.preventDefault();
    step(by);
  }
};
window.onresize = () => step(0);
byId("stepper").hidden = false;
load();
