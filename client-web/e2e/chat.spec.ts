// Talking in a room: what is said stays text, arrives once, and is never lost to a refusal.
import { expect } from "@playwright/test";
import { PHONE, test } from "./fixtures";
import { Network } from "./network";
import { chatButton, chatField, chatLines, enter, flip, host, openChat, say, useOn } from "./room-actions";

test("chat stays text, has a history, and comes once across a reconnect", async ({ newPlayer }) => {
  const [ana, bo] = [await newPlayer(), await newPlayer(PHONE)];
  const network = await Network.of(bo.page);
  const link = await host(ana, "Ana");
  const html = '<img src=x onerror="alert(1)"><i>{ $x }</i> &amp;';
  await openChat(ana);
  await say(ana, html);

  await enter(bo, link, "Bo");
  await expect(chatButton(bo)).toHaveAccessibleName("Chat");
  const glimpses = await bo.recordShown("[aria-live] .chat-glimpse");
  await say(ana, "<u>Hello</u>");
  await expect.poll(glimpses).toBe("Ana <u>Hello</u>");
  await expect(chatButton(bo)).toHaveAccessibleName("Chat, 1 unread");
  await expect(bo.page.locator(".chat-glimpse")).toBeHidden();
  await openChat(bo);
  const lines = [`Ana ${html}`, "Ana <u>Hello</u>"];
  await expect(chatLines(bo)).toHaveText(lines);
  await expect(bo.page.locator(".chat :is(img, i, u)")).toHaveCount(0);

  network.holdAnswers();
  await chatField(bo).fill("Heard but not answered");
  await bo.button("Send").click();
  await expect(chatLines(ana)).toHaveCount(3);
  await network.cut();
  await expect(bo.reconnecting).toBeVisible();
  await say(ana, "While you were out");
  network.restore();
  await expect(chatField(bo)).toHaveValue("");
  await say(bo, "Back");
  lines.push("Bo Heard but not answered", "Ana While you were out", "Bo Back");
  for (const player of [ana, bo]) await expect(chatLines(player)).toHaveText(lines);
});

test("a draft outlasts every limit, and each limit says what it is", async ({ server, newPlayer }) => {
  await server.kill();
  // Loopback is otherwise exempt from rate limits. No test connects from this range.
  server.flags = { "rate-limit-exempt": "192.0.2.0/24" };
  await server.start();
  const [ana, bo] = [await newPlayer(), await newPlayer()];
  await enter(bo, await host(ana, "Ana"), "Bo");
  await openChat(bo);
  const notice = bo.page.locator(".composer").getByRole("status");
  async function isKept(text: string, why: string) {
    await chatField(bo).fill(text);
    await expect(notice).toContainText(why);
    await chatField(bo).press("Enter");
    await expect(chatField(bo)).toHaveValue(text);
  }

  await isKept("🙂".repeat(302), "Too long by 2");
  await useOn(ana, "Bo", "Mute");
  await isKept("Let me speak", "The host has muted you");
  await useOn(ana, "Bo", "Unmute");
  await flip(ana, "Turn chat off", true);
  await isKept("Let me speak", "turned chat off");
  await flip(ana, "Turn chat off", false);
  await expect(notice).toBeEmpty();
  await say(bo, "🙂".repeat(300));
  await expect(chatLines(bo)).toHaveCount(1);

  // Typed from within the page, since a slow machine driving it from outside never reaches the limit.
  const said = await chatField(bo).evaluate(async (field: HTMLInputElement) => {
    const frame = () => new Promise(requestAnimationFrame);
    for (let line = 1; line < 40; line++) {
      field.value = `Line ${line}`;
      field.dispatchEvent(new Event("input"));
      field.form!.requestSubmit();
      do await frame();
      while (field.form!.querySelector('[aria-busy="true"]'));
      if (field.value) return line;
    }
    throw new Error("No line was refused");
  });
  await expect(chatField(bo)).toHaveValue(`Line ${said}`);
  await expect(notice).toContainText("too many messages");
  await expect(async () => {
    await bo.button("Send").click();
    await expect(notice).toBeEmpty({ timeout: 500 });
  }).toPass();
  await expect(chatLines(bo)).toHaveCount(said + 1);
  await expect(chatLines(bo).last()).toHaveText(`Bo Line ${said}`);
});

test("typing in chat presses none of the board's keys, and goes on through a round's start", async ({
  newPlayer,
}) => {
  const [ana, bo] = [await newPlayer(), await newPlayer()];
  await enter(bo, await host(ana, "Ana"), "Bo");
  await openChat(bo);
  await bo.page.keyboard.type("the quick ");
  await ana.button("Start the round").click();
  const { cell } = await bo.move(true);
  await expect(chatField(bo)).toBeFocused();
  await bo.tile(cell).click();
  await chatField(bo).click();
  await bo.page.keyboard.type("brown fox jumps over the lazy dog 1234\n");
  await expect(chatLines(bo)).toHaveText(["Bo the quick brown fox jumps over the lazy dog 1234"]);
  expect(bo.sent.filter(({ type }) => type === "tap" || type === "hint")).toEqual([]);
  await bo.page.keyboard.press("Escape");
  await expect(chatButton(bo)).toBeFocused();
});
