/** The build puts here a digest of all that decides a hierarchy: the engine, its tables and the models. */
export default "";
