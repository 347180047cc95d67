package io.tandian.feed.model;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.springframework.boot.actuate.endpoint.annotation.Endpoint;
import org.springframework.boot.actuate.endpoint.annotation.ReadOperation;
import org.springframework.boot.actuate.endpoint.annotation.WriteOperation;
import org.springframework.stereotype.Component;

/** {@code GET /actuator/ranking} shows the model, and {@code POST} starts to retrain it. */
@Component
@Endpoint(id = "ranking")
public class RankingEndpoint {

    /** The model, and whether some replica is retraining it now. */
    public record Status(@JsonUnwrapped Model model, boolean training) {}

    private final Models models;
    private final Retraining retraining;

    RankingEndpoint(Models models, Retraining retraining) {
        this.models = models;
        this.retraining = retraining;
    }

    @ReadOperation
    public Status status() {
        // In this order, so that a model beside "training": false is never the one from before.
        boolean training = retraining.isUnderWay();
        return new Status(models.read(), training);
    }

    @WriteOperation
    public void retrain() {
        retraining.start();
    }
}
