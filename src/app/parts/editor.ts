// The editor, with the extras that it uses to open links and show proofs. See styles/editor.lazy.css.
export * from './extras';
export { Editor, readDraft } from '../../editor/editor';
