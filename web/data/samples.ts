import diabetes from "./samples/diabetes.csv";
import longley from "./samples/longley.csv";

export interface Sample {
  /** Its name in links and in its file. */
  id: string;
  title: string;
  /** What the data are, and whom they come from. */
  credit: string;
  csv: string;
}

export const SAMPLES: Sample[] = [
  {
    id: "diabetes",
    title: "Diabetes",
    credit:
      "Disease progression (y) in 442 patients, a year after ten baseline measurements. Each predictor is centred " +
      "and scaled to unit length. From Efron, Hastie, Johnstone and Tibshirani (2004), “Least Angle Regression”.",
    csv: diabetes,
  },
  {
    id: "longley",
    title: "Longley",
    credit:
      "US employment from 1947 to 1962, with six strongly correlated predictors. From Longley (1967), " +
      "in the units of NIST’s Statistical Reference Datasets.",
    csv: longley,
  },
];
