import { ButtonStyleTypes, MessageComponentTypes } from "discord-interactions";

/** @type {(label: string, custom_id: string, disabled?: boolean) => object} */
export function button(label, custom_id, disabled = false) {
  return { type: MessageComponentTypes.BUTTON, style: ButtonStyleTypes.SECONDARY, label, custom_id, disabled };
}

/**
 * Discord takes five buttons a row, so seven go four and three.
 * @param {object[]} all
 */
export function rows(all) {
  return [all.slice(0, 4), all.slice(4)]
    .filter((components) => components.length)
    .map((components) => ({ type: MessageComponentTypes.ACTION_ROW, components }));
}
