// Passing a link on. Both ways work only inside a tap or a key.

// A phone's share sheet. At a desk, the clipboard is what people expect.
export function canShare() {
  return matchMedia("(pointer: coarse)").matches && Boolean(navigator.canShare?.({ url: location.href }));
}

export function shareLink(url) {
  // Closing the sheet is a refusal too.
  navigator.share({ url }).catch((refusal) => console.warn(refusal));
}

// Not by navigator.clipboard, which a classroom's http:// address and another site's frame lack.
export function copyText(text) {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  // Safari copies nothing from a box that inherits the page's ban on selecting.
  box.style.webkitUserSelect = "text";
  document.body.append(box);
  box.select();
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
