package io.tandian.blog.client;

import feign.Request;
import io.tandian.common.geo.ShopCard;
import java.util.Collection;
import java.util.List;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

@FeignClient("geo-service")
public interface GeoClient {

    @GetMapping("/internal/shops/{id}/exists")
    boolean shopExists(@PathVariable long id);

    /** The cards of the shops that exist. */
    @PostMapping("/internal/shop-cards")
    List<ShopCard> cards(@RequestBody Collection<Long> ids, Request.Options timeouts);
}
