-- After a transaction ends the setting reads '', not NULL.
CREATE FUNCTION current_tenant() RETURNS uuid LANGUAGE sql STABLE PARALLEL SAFE
RETURN NULLIF(current_setting('app.tenant', true), '')::uuid;

-- Until the transaction ends, act as the role that owns nothing, within one tenant.
CREATE FUNCTION enter_tenant(tenant uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM set_config('role', 'vouched_app', true),
            set_config('app.tenant', coalesce(tenant::text, ''), true),
            set_config('timezone', 'UTC', true),
            set_config('jit', 'off', true);
END $$;

-- Every table of a tenant's rows goes through this. The policy binds the owner too, so a data migration
-- must set app.tenant for each tenant in turn, or it will silently see no rows.
CREATE PROCEDURE isolate(name regclass, rights text DEFAULT 'SELECT, INSERT, UPDATE, DELETE') LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', name);
    -- As a subquery it is read once, not for each row, and the planner cannot take a new tenant for an empty one.
    EXECUTE format('CREATE POLICY own_tenant ON %s USING (tenant_id = (SELECT current_tenant()))', name);
    EXECUTE format('GRANT %s ON %s TO vouched_app', rights, name);
END $$;

GRANT USAGE ON SCHEMA public TO vouched_app;
GRANT SELECT ON alembic_version TO vouched_app;

-- The job queue is shared by all tenants. It holds ids only.
GRANT SELECT, INSERT, UPDATE, DELETE
    ON procrastinate_jobs, procrastinate_events, procrastinate_periodic_defers, procrastinate_workers TO vouched_app;
GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO vouched_app;
