import { mkdirSync, writeFileSync } from 'node:fs';
import { RECIPES } from './recipes';
import { render } from './synth';
import { encodeWav } from './wav';

mkdirSync('audio', { recursive: true });
for (const [name, recipe] of Object.entries(RECIPES)) {
  const path = `audio/${name}.wav`;
  const file = encodeWav(render(recipe), recipe.sampleRate, recipe.bits);
  writeFileSync(path, file);
  console.log(`${path}: ${file.length} bytes`);
}
