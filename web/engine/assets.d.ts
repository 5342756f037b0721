/** The bundler inlines a compressed file as base64. */
declare module "*.gz" {
  const base64: string;
  export default base64;
}
