import "./compare/element";
import "./quiz/quiz";
