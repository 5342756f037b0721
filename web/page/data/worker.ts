import { serve } from "../../engine/worker-host";
import { jobs } from "./jobs";

serve(jobs);
