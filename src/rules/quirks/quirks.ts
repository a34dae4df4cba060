export { QUIRKS } from '../mechanics/table';
