/** The subject of the message in which the iframe page gives its height, in CSS pixels. */
export const RESIZE = "shrinklab.resize";

/** The same for Canvas, which resizes the frame by itself. */
export const CANVAS_RESIZE = "lti.frameResize";
