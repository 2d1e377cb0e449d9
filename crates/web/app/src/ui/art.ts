/** A picture that the build took from an art package: the inside of an `<svg>`, and its view box. */
export interface Art {
  body: string;
  box: string;
}
