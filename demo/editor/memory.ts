// Keeps the controls for as long as the tab lives, so that they survive Back and a reload.
const KEY = 'gaps-demo-controls';

export function remember(values: URLSearchParams): void {
  try {
    sessionStorage.setItem(KEY, String(values));
  } catch {
    // Where storage is blocked the controls still work, and start afresh with the page.
  }
}

function remembered(): URLSearchParams {
  try {
    return new URLSearchParams(sessionStorage.getItem(KEY) ?? '');
  } catch {
    return new URLSearchParams();
  }
}

export function recall(form: HTMLFormElement): void {
  const values = remembered();
  for (const field of form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('input, select')) {
    const given = values.getAll(field.name);
    if (field instanceof HTMLInputElement && field.type === 'checkbox')
      field.checked = given.includes(field.value);
    else if (given.length) field.value = given[0];
  }
}
