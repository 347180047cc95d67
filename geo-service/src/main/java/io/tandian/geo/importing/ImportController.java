package io.tandian.geo.importing;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Require;
import io.tandian.common.api.Result;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Caller;
import io.tandian.geo.place.GeoSettings;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shops")
class ImportController {

    private final ShopImporter importer;
    private final GeoSettings settings;

    ImportController(ShopImporter importer, GeoSettings settings) {
        this.importer = importer;
        this.settings = settings;
    }

    @Operation(
            summary = "Import shops from a CSV or GeoJSON file",
            description = "For admins, and safe to repeat. typeId covers rows that name no known type.",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            content = @Content(schema = @Schema(format = "binary"))))
    @PostMapping(
            path = "/shop/import",
            consumes = {
                "text/csv",
                "application/geo+json",
                "text/tab-separated-values",
                "text/plain",
                "application/json",
                // What a browser on Windows calls a CSV file.
                "application/vnd.ms-excel"
            })
    Result<ImportReport> importShops(
            @AdminOnly Caller caller,
            @RequestParam(required = false) @Nullable Long typeId,
            @RequestParam(required = false) @Nullable String datum,
            @Parameter(description = "Store nothing, and add a preview") @RequestParam(defaultValue = "false")
                    boolean dryRun,
            HttpServletRequest request)
            throws IOException {
        var options = new ShopImporter.Options(
                MediaType.parseMediaType(request.getContentType()),
                Require.optionalId("typeId", typeId),
                settings.conversionFor(datum),
                dryRun,
                request.getHeader(HttpHeaders.ACCEPT_LANGUAGE));
        return Result.ok(importer.importFrom(request.getInputStream(), options));
    }
}
