package io.tandian.gateway.stream;

import io.micrometer.observation.Observation;
import io.micrometer.observation.ObservationPredicate;
import org.springframework.http.server.reactive.observation.ServerRequestObservationContext;
import org.springframework.stereotype.Component;

/** A stream lasts for hours, so it is left out of the requests' times and traces. */
@Component
class UnobservedStreams implements ObservationPredicate {

    @Override
    public boolean test(String name, Observation.Context context) {
        return !(context instanceof ServerRequestObservationContext server
                && server.getCarrier() != null
                && StreamFilter.isStream(server.getCarrier()));
    }
}
