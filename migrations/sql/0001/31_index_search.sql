-- One graph serves every model: it holds the first 384 dimensions, and what it finds is scored on all of them.
CREATE INDEX vectors_graph ON vectors
USING hnsw ((subvector(embedding, 1, 384)::halfvec(384)) halfvec_ip_ops) WHERE indexed;

CREATE TYPE near_vector AS (record_id text COLLATE "C", part smallint, field text COLLATE "C", cosine float8);

-- With sorting priced out, the planner cannot prefer reading the whole scope.
CREATE FUNCTION nearest_in_graph(scope_ids text[], of_kind text, by_model text, query halfvec, most int)
RETURNS SETOF near_vector LANGUAGE plpgsql SET enable_sort = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    head halfvec(384) := subvector(query, 1, 384);
    -- A larger graph needs a wider walk for the same recall. This is about 70 at 5,000 claims and 210 at 50,000.
    breadth int := least(400, greatest(64, sqrt(pg_relation_size('vectors_graph') / 1300)));
BEGIN
    PERFORM set_config('hnsw.iterative_scan', 'relaxed_order', true), set_config('hnsw.ef_search', breadth::text, true);
    RETURN QUERY
        SELECT record_id, part, field, -(embedding <#> query) FROM vectors
        WHERE indexed AND scope_id = ANY (scope_ids) AND kind = of_kind AND model = by_model AND live
        ORDER BY subvector(embedding, 1, 384)::halfvec(384) <#> head LIMIT most;
END $$;

-- The live vectors nearest to a query. Rows outside the graph are scanned exactly, so a write is found at once.
CREATE FUNCTION nearest(scope_ids text[], of_kind text, by_model text, query halfvec, most int)
RETURNS SETOF near_vector LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan
-- For a large tenant the planner would start parallel workers, at 20 ms, to scan the few rows outside the graph.
SET max_parallel_workers_per_gather = 0 AS $$
DECLARE
    from_graph near_vector[] := '{}';
    scanned boolean[] := '{false}';
    -- The graph's order is a rough one for vectors that are longer than its own.
    wanted int := CASE WHEN vector_dims(query) > 384 THEN 2 * most ELSE most END;
BEGIN
    IF EXISTS (SELECT FROM vectors WHERE scope_id = ANY (scope_ids) AND kind = of_kind AND model = by_model AND indexed)
    THEN
        from_graph := ARRAY(SELECT g FROM nearest_in_graph(scope_ids, of_kind, by_model, query, wanted) g);
        -- The walk gives up among other tenants' rows when these scopes are a tiny part of the graph.
        IF cardinality(from_graph) < wanted THEN
            from_graph := '{}';
            scanned := '{false,true}';
        END IF;
    END IF;
    RETURN QUERY
        (SELECT record_id, part, field, -(embedding <#> query) AS cosine FROM vectors
         WHERE scope_id = ANY (scope_ids) AND kind = of_kind AND model = by_model AND indexed = ANY (scanned) AND live
         ORDER BY cosine DESC LIMIT most)
        UNION ALL SELECT * FROM unnest(from_graph)
        ORDER BY cosine DESC LIMIT most;
END $$;

-- The nearest vector of each of some records. One that waits to be embedded by this model gives no row.
CREATE FUNCTION nearest_of(record_ids text[], by_model text, query halfvec)
RETURNS SETOF near_vector LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
        SELECT best.* FROM unnest(record_ids) AS wanted (id), LATERAL (
            SELECT record_id, part, field, -(embedding <#> query) AS cosine FROM vectors
            WHERE record_id = wanted.id AND model = by_model ORDER BY cosine DESC LIMIT 1) best;
END $$;

-- Two ranges, because an index cannot look for "any other".
CREATE FUNCTION awaits_embedding(scope_ids text[], of_kind text, by_model text)
RETURNS boolean LANGUAGE plpgsql STABLE SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM vectors WHERE scope_id = ANY (scope_ids) AND kind = of_kind AND model < by_model)
        OR EXISTS (SELECT FROM vectors WHERE scope_id = ANY (scope_ids) AND kind = of_kind AND model > by_model);
END $$;

-- The records that hold the rarest of some terms. Only the newest `depth` postings of a term are read.
CREATE FUNCTION holding_terms(scope_ids text[], of_kind text, terms text[], depth int, most int, among text[])
RETURNS TABLE (record_id text) LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN QUERY
        SELECT hit.record_id FROM unnest(terms) AS wanted (term), LATERAL (
            SELECT p.*, count(*) OVER () AS frequency FROM unnest(scope_ids) AS scope (id), LATERAL (
                SELECT postings.record_id, length FROM postings
                WHERE scope_id = scope.id AND kind = of_kind AND term = wanted.term
                ORDER BY postings.record_id DESC LIMIT depth) p
        ) hit
        WHERE among IS NULL OR hit.record_id IN (SELECT unnest(among))
        GROUP BY 1
        ORDER BY sum(ln(1 + depth::float8 / frequency)) DESC, min(length), 1 DESC LIMIT most;
END $$;
