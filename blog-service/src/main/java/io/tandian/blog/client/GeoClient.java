package io.tandian.blog.client;

import feign.Request;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.geo.ShopTraits;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

@FeignClient("geo-service")
public interface GeoClient {

    /** For what an answer can do without, so that it still reaches this service's own caller in time. */
    Request.Options SHORT_TIMEOUTS =
            new Request.Options(Duration.ofMillis(700), Duration.ofMillis(700), /* followRedirects= */ false);

    @GetMapping("/internal/shops/{id}/exists")
    boolean shopExists(@PathVariable long id);

    /** The cards of the shops that exist, by the ids that were asked for. */
    @PostMapping("/internal/shop-cards")
    Map<Long, ShopCard> cards(@RequestBody Collection<Long> ids, Request.Options timeouts);

    @PostMapping("/internal/shop-traits")
    Map<Long, ShopTraits> traits(@RequestBody Collection<Long> ids, Request.Options timeouts);
}
