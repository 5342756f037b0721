import "./compare/element";
