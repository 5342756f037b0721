// Local storage, where the browser allows it. Where it does not, things are simply not remembered.

export function recall(key: string): string {
  try {
    return localStorage.getItem(`shrinklab:${key}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(key: string, text: string): void {
  try {
    localStorage.setItem(`shrinklab:${key}`, text);
  } catch {
    // Blocked or full. The caller still holds the text for as long as the page is open.
  }
}
