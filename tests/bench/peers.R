# Times glmnet on the job in a folder, and writes the times and the coefficient paths back there.
suppressMessages(library(glmnet))
setwd(commandArgs(TRUE)[1])
job <- jsonlite::fromJSON("job.json")
x <- matrix(readBin("x.bin", "double", job$n * job$p), job$n)
y <- readBin("y.bin", "double", job$n)
glmnet.control(fdev = 0, devmax = 1) # Fit every lambda, as the others do.

median_ms <- function(run) {
  times <- c()
  while (sum(times) < (if (length(times) >= 3) job$milliseconds else 1500) && length(times) < 500) {
    start <- Sys.time()
    run()
    times <- c(times, 1000 * as.numeric(Sys.time() - start, units = "secs"))
  }
  median(times)
}

times <- list()
for (method in names(job$lambdas)) {
  fit <- function() glmnet(x, y, alpha = job$l1Ratios[[method]], lambda = job$lambdas[[method]])
  writeBin(as.vector(as.matrix(fit()$beta)), paste0("glmnet-", method, ".bin"))
  times[[paste(method, "path")]] <- list(glmnet = median_ms(fit))
  times[[paste(method, "cv")]] <- list(cv.glmnet = median_ms(function() {
    cv.glmnet(x, y, alpha = job$l1Ratios[[method]], lambda = job$lambdas[[method]], foldid = job$folds)
  }))
}
jsonlite::write_json(times, "glmnet.json", auto_unbox = TRUE, digits = NA)
