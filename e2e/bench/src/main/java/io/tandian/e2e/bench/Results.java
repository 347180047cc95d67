package io.tandian.e2e.bench;

import java.nio.file.Path;
import java.util.List;

/** The folder that holds a folder for each run. */
record Results(Path folder, List<Run> baselines) {

    void publish(Run run) {
        Path own = folder.resolve(run.name());
        run.save(own);
        String report = new Report(run, baselines).markdown();
        Disk.write(own.resolve("report.md"), report);
        Disk.write(own.resolve("chart.svg"), Chart.of(run));
        System.out.println(report);
        Progress.say("Saved report.md, chart.svg and figures.json in " + own);
    }
}
