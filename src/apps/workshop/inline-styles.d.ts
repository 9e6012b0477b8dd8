/** The bundler compiles such a sheet and gives its text. */
declare module "*.scss?inline" {
  const css: string;
  export default css;
}
