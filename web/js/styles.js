/** The build puts the style sheets of web/styles/ here, in the order of their names. */
export default "";
