package io.tandian.deploy.local;

import java.util.List;
import java.util.Map;

/**
 * All that decides how a process behaves, so that a running one can be compared with what is wanted now.
 *
 * @param files configuration to write first, by name within the process's working directory
 */
record Launch(List<String> command, Map<String, String> environment, Map<String, String> files) {

    String fingerprint() {
        return Digest.of(
                String.join("\0", command) + PropertiesFile.format(environment) + PropertiesFile.format(files));
    }
}
