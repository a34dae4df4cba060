import { Grid } from '../../maze/grid';
import { setVariables } from '../../play/dom';
import { drawWalls } from '../../play/view/walls';

const LOGO = new Grid([
  '#### #### ### #### ### # # ### ##### ###',
  '#    #  #  #   # # #   # # # # # # # # #',
  '# ## ####  #   # # #   ### # # # # # ###',
  '#  # # #   #   # # #   # # # # #   # #  ',
  '#### # ## ### #### ### # # ### #   # #  ',
]);

export function drawLogo(layer: HTMLElement): void {
  setVariables(layer, { columns: LOGO.width, rows: LOGO.height });
  drawWalls(layer, LOGO);
}
