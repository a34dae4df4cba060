// The editor, with the extras that it uses to open links and show proofs. See styles/editor.css.
export * from './extras';
export { readDraft } from '../editor/editor';
export { siteEditor } from './site-editor';
