/** Makes Tab and Shift+Tab go round inside the element that listens. */
export function keepTabInside(event: KeyboardEvent): void {
  // WebKit on Linux gives Shift+Tab no `key`.
  if (![event.key, event.code].includes('Tab') || event.ctrlKey || event.metaKey) return;
  const candidates = (event.currentTarget as Element).querySelectorAll<HTMLElement>(
    'button, input:not([type=radio]), :checked, [tabindex="0"]',
  );
  const stops = [...candidates].filter((stop) => stop.offsetParent && stop.tabIndex >= 0);
  const index = stops.indexOf(event.target as HTMLElement);
  // Every step is taken by hand, because Safari skips buttons and so would never reach the last stop.
  event.preventDefault();
  stops.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % stops.length)?.focus();
}
