declare module 'pngjs' {
  interface Picture {
    /** Red, green, blue and alpha for each pixel. */
    data: Buffer;
  }
  export const PNG: {
    sync: { read(file: Buffer): Picture; write(picture: Picture, options?: object): Buffer };
  };
}
