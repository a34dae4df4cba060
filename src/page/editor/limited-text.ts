// Text with a limit. A browser's `maxlength` would cut a paste short without a word.
import type { TemplateResult } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import { firstCharacters } from '../../formats/characters';

/** Draws the field with this text. The field calls `take` with its text at each key. */
type Draw = (shown: string, take: (typed: string) => void) => TemplateResult;

class LimitedText extends AsyncDirective {
  /** What was last typed, if that was past the limit. */
  private excessive?: string;

  render(value: string, most: number, set: (text: string) => void, draw: Draw): TemplateResult {
    // The value has been changed from elsewhere, as by Undo.
    if (this.excessive && firstCharacters(this.excessive, most) !== value) {
      this.excessive = undefined;
    }
    return draw(this.excessive ?? value, (typed) => {
      const kept = firstCharacters(typed, most);
      this.excessive = kept === typed ? undefined : typed;
      if (kept === value) this.setValue(this.render(value, most, set, draw));
      else set(kept);
    });
  }
}

/** Passes on only what fits, and keeps all that was typed in the field, so that it can be shortened there. */
export const limitedText = directive(LimitedText);
