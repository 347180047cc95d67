package io.tandian.deploy.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PortsTest {

    @Test
    void theDefaultsDoNotCollide() {
        assertThat(Topology.LARGEST.nodes().stream().flatMap(node -> Ports.defaults().usedBy(node).stream()))
                .doesNotHaveDuplicates();
    }

    @Test
    void aVariableMovesAPortAndThoseThatGoWithIt() {
        var ports = Ports.defaults().with(Map.of("TANDIAN_PORT_NACOS", "5000"));

        assertThat(ports.usedBy(Node.first(Part.NACOS))).containsExactlyInAnyOrder(4000, 5000, 6000, 6001);
    }

    @Test
    void aMisspeltVariableIsAnsweredWithTheRightOnes() {
        assertThatThrownBy(() -> Ports.defaults().with(Map.of("TANDIAN_PORT_BLOG", "5000")))
                .hasMessageContaining("TANDIAN_PORT_BLOG_SERVICE");
    }

    @Test
    void onlyAPortNumberIsAccepted() {
        for (var value : List.of("", "http", "0", "65536", "99999999999")) {
            assertThatThrownBy(() -> Ports.defaults().with(Map.of("TANDIAN_PORT_REDIS", value)))
                    .hasMessageContaining("TANDIAN_PORT_REDIS must be a number");
        }
    }

    @Test
    void twoPartsCannotShareAPort() {
        var free = Ports.free(Topology.SINGLE);
        var ports = free.with(Map.of("TANDIAN_PORT_GATEWAY_MANAGEMENT", String.valueOf(free.of(Part.MYSQL))));

        assertThatThrownBy(() -> ports.requireAvailable(Topology.SINGLE.nodes(), Set.of()))
                .hasMessageContainingAll("chosen twice", "TANDIAN_PORT_GATEWAY_MANAGEMENT");
    }
}
