import type { Block } from "../../engine/api";
import { renderBlocks } from "../shared/blocks";
import { define } from "../shared/define";
import { LightElement } from "../shared/light-element";

/** Short enough to read as immediate, long enough to skip most positions of a moving slider. */
const PAUSE = 60;

/** `<shrink-steps .blocks=${…}>`: typesets just after the table and charts have painted, so they never wait. */
class Steps extends LightElement {
  static override properties = { blocks: { attribute: false } };

  declare blocks?: Block[];

  protected override async scheduleUpdate(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    super.scheduleUpdate();
  }

  protected override render(): unknown {
    return renderBlocks(this.blocks ?? []);
  }
}

define("shrink-steps", Steps);
