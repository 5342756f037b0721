import type { PropertyDeclarations } from "lit";
import { emit } from "../../elements/shared/define";
import { LightElement } from "../../elements/shared/light-element";

/** One screen of the page. It is made on the first visit and then kept, so leaving it loses nothing. */
export class View extends LightElement {
  static override properties: PropertyDeclarations = { params: { attribute: false } };

  /** The address's query. It changes only when the user opens another address, whose version is known good. */
  declare params: URLSearchParams;

  /** Writes the view's state into the address, without a history entry and without changing `params`. */
  protected saveParams(params: URLSearchParams): void {
    emit(this, "view-params", params);
  }
}
