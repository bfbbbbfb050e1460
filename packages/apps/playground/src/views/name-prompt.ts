import type { Span } from '@fl/core';
import type { Connection } from '../connection';
import { fill, h, icon } from '../dom';
import type { Host } from '../host';
import type { Outcome, Refusal } from '../protocol';
import { showModal } from './modal';

export interface NamePrompt<Done extends Outcome> {
  title: string;
  label: string;
  value: string;
  /** The part of `value` that typing replaces. */
  selected: Span;
  hint: string;
  verb: string;
  carryOut(worker: Connection, name: string, isForced: boolean): Promise<Done | Refusal>;
  onDone?(outcome: Done): void;
}

/** Asks for a name, and makes a change with it. One that is refused is explained, and stays there to be corrected. */
export function promptForName<Done extends Outcome>(host: Host, prompt: NamePrompt<Done>): void {
  const { title, label, value, selected, hint, verb } = prompt;
  const field = h('input', { value, spellcheck: false, autocomplete: 'off', autocapitalize: 'off' });
  const fault = h('p', { id: 'name-fault', className: 'fault', role: 'alert' });
  const override = h('button', { type: 'button', hidden: true, onclick: () => submit(true) });
  const form = h(
    'form',
    {},
    h('label', {}, label, field),
    h('p', { className: 'hint' }, hint),
    fault,
    h(
      'div',
      { className: 'buttons' },
      override,
      h('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel'),
      h('button', { className: 'primary' }, verb),
    ),
  );
  const dialog = showModal('prompt', title, h('h2', {}, title), form);

  function showRefusal(refusal: Refusal | undefined): void {
    fill(fault, refusal && [icon('error'), h('span', {}, refusal.reason)]);
    field.ariaInvalid = String(refusal !== undefined);
    override.hidden = !refusal?.override;
    override.textContent = refusal?.override ?? '';
    field.focus();
  }

  function submit(isForced: boolean): void {
    if (form.ariaBusy === 'true') return;
    form.ariaBusy = 'true';
    const name = field.value;
    host.change(async (worker) => {
      const result = await prompt
        .carryOut(worker, name, isForced)
        .catch(({ message }: Error): Refusal => ({ reason: message }));
      form.ariaBusy = 'false';
      if ('reason' in result) {
        showRefusal(result);
        return undefined;
      }
      dialog.close();
      prompt.onDone?.(result);
      return result;
    });
  }

  field.setAttribute('aria-describedby', fault.id);
  field.setSelectionRange(selected.start, selected.end);
  field.oninput = () => showRefusal(undefined);
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(false);
  };
}
