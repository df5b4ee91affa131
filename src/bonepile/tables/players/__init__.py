"""What a lasting player does beyond one table: gathering their devices, exporting, erasing."""
