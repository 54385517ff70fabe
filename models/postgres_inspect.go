package models

import "gorm.io/gorm"

func inspectPostgres(location string) (inspected, error) {
	config, err := postgresConfig(location)
	if err != nil {
		return inspected{}, err
	}
	config.RuntimeParams["default_transaction_read_only"] = "on"
	db, err := connectPostgres(config, 1)
	return inspected{db: db, name: Describe(location), migrations: "postgres", verifyStorage: verifyPostgres}, err
}

// verifyPostgres leaves pages to pg_amcheck, since reading them takes an extension and a superuser.
func verifyPostgres(*gorm.DB) ([]string, error) { return nil, nil }
