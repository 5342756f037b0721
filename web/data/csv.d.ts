/** The bundler inlines a sample's text. */
declare module "*.csv" {
  const text: string;
  export default text;
}
