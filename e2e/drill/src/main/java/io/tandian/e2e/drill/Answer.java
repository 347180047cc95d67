package io.tandian.e2e.drill;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** What came of one request. The status is 0 if nothing did. */
record Answer(String request, int status, JsonNode body) {

    static Answer none(String request) {
        return new Answer(request, 0, MissingNode.getInstance());
    }

    boolean isOk() {
        return status == 200;
    }

    /** The outcomes that an outage excuses. After them a write may or may not have happened. */
    boolean isUnavailable() {
        return status == 0 || status == 503;
    }

    JsonNode data() {
        if (!isOk()) {
            throw new DrillException(toString());
        }
        return body.path("data");
    }

    @Override
    public String toString() {
        return request + " answered " + status + " " + body.path("errorCode").asString("");
    }
}
